<?xml version="1.0" encoding="utf-8"?>
<journey name="Commande reçue" tags="serveur" criteria="CMD-3">
    <description>L'application annonce l'envoi. Seul le serveur peut dire s'il a eu lieu.</description>
    <actions xml:space="preserve">
        <action>Ouvrir le lien « marche://serveur/${PARCOURS_PORT_BASE} ».</action>
        <action>Taper sur « Parcourir sans compte » ; vérifier que « 10 produits » est affiché.</action>
        <action>Taper sur « Ajouter Comté ».</action>
        <action>Taper sur l'icône du panier ; vérifier que le panier contient un article.</action>
        <action>Taper sur « Commander » ; vérifier que « Livraison » est affiché.</action>
        <action>Saisir « 12 rue des Lilas, Lyon » dans le champ adresse.</action>
        <action>Taper sur « Payer » ; vérifier que « Passer la commande ? » est affiché.</action>
        <action>Taper sur « Confirmer » ; vérifier que « Commande envoyée » est affiché.</action>
    </actions>
</journey>
