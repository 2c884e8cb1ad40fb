<?xml version="1.0" encoding="utf-8"?>
<journey name="Panier en Compose">
    <actions xml:space="preserve">
        <action>Vérifier que « 0 article » est affiché et que le bouton « Commander » est désactivé.</action>
        <action>Taper sur « Ajouter » ; vérifier que « 1 article » est affiché.</action>
        <action>Activer « Livraison express » ; vérifier que « Livraison express » est coché.</action>
        <action>Taper sur « Commander » ; vérifier que « Commande envoyée » est affiché.</action>
    </actions>
</journey>
