<?xml version="1.0" encoding="utf-8"?>
<journey name="Caméra refusée" tags="permissions" criteria="CAM-1">
    <description>Qui refuse la caméra peut encore ajouter un produit par son code.</description>
    <actions xml:space="preserve">
        <action>Taper sur « Parcourir sans compte » ; vérifier que « 10 produits » est affiché.</action>
        <action>Taper sur « Scanner ».</action>
        <action>Refuser l'autorisation ; vérifier que « Caméra refusée » est affiché.</action>
        <action>Saisir « 1003 » dans le champ « Code du produit ».</action>
        <action>Taper sur « Ajouter » ; vérifier que « Dans le panier : Comté » est affiché.</action>
    </actions>
</journey>
