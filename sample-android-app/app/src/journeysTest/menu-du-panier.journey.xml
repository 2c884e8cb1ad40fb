<?xml version="1.0" encoding="utf-8"?>
<journey name="Le panier par le menu" criteria="PAN-1">
    <description>Le menu mène au panier, comme son icône.</description>
    <actions xml:space="preserve">
        <action>Taper sur « Parcourir sans compte » ; vérifier que « 10 produits » est affiché.</action>
        <action>Taper sur « Plus d'options ».</action>
        <action>Taper sur « Mon panier » ; vérifier que « Votre panier est vide » est affiché.</action>
    </actions>
</journey>
