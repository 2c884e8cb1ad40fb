<?xml version="1.0" encoding="utf-8"?>
<journey name="Commander" tags="essentiel, commande" criteria="CMD-1" setup="connexion.journey.xml">
    <description>Marie commande pour le lendemain matin, et la confirmation reprend ses choix.</description>
    <actions xml:space="preserve">
        <action>Taper sur « Ajouter Comté ».</action>
        <action>Taper sur l'icône du panier ; vérifier que le panier contient un article.</action>
        <action>Taper sur « Commander » ; vérifier que « Livraison » est affiché.</action>
        <action>Saisir « 12 rue des Lilas, Lyon » dans le champ adresse.</action>
        <action>Taper sur « Demain matin ».</action>
        <action>Taper sur « Payer » ; vérifier que « Passer la commande ? » est affiché.</action>
        <action>Taper sur « Confirmer » ; vérifier que « Erreur de paiement » n'est pas affiché.</action>
        <action>Vérifier que « Merci pour votre commande » est affiché.</action>
        <action>Vérifier que « 6,50 € », « Demain matin » et « 12 rue des Lilas, Lyon » sont affichés.</action>
    </actions>
</journey>
