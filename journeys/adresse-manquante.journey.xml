<?xml version="1.0" encoding="utf-8"?>
<journey name="Adresse manquante" tags="commande" criteria="CMD-2">
    <description>Sans adresse, la commande ne part pas et le panier reste plein.</description>
    <actions xml:space="preserve">
        <action>Taper sur « Parcourir sans compte » ; vérifier que « 10 produits » est affiché.</action>
        <action>Taper sur « Ajouter Pommes ».</action>
        <action>Taper sur l'icône du panier.</action>
        <action>Taper sur « Commander ».</action>
        <action>Taper sur « Payer » ; vérifier que « Indiquez où livrer » est affiché.</action>
        <action>Revenir en arrière ; vérifier que le panier contient un article.</action>
    </actions>
</journey>
