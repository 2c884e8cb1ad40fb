<?xml version="1.0" encoding="utf-8"?>
<journey name="Remplir et alléger le panier" tags="essentiel, panier" criteria="PAN-3, PAN-4">
    <description>Le total suit les quantités, et un balayage retire un produit.</description>
    <actions xml:space="preserve">
        <action>Taper sur « Parcourir sans compte » ; vérifier que « 10 produits » est affiché.</action>
        <action>Taper sur « Ajouter Tomates ».</action>
        <action>Taper sur « Ajouter Tomates ».</action>
        <action>Taper sur « Ajouter Baguette ».</action>
        <action>Taper sur l'icône du panier ; vérifier que le panier contient trois articles.</action>
        <action>Vérifier que le total est « 9,70 € ».</action>
        <action>Balayer « Baguette » vers la gauche ; « Baguette » ne doit plus être visible.</action>
        <action>Vérifier que le total est « 8,40 € ».</action>
    </actions>
</journey>
