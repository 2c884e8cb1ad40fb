<?xml version="1.0" encoding="utf-8"?>
<journey name="Commande annulée" tags="serveur" criteria="CMD-4">
    <description>Annuler au dernier moment laisse le panier intact, et le serveur ne doit rien recevoir.</description>
    <actions xml:space="preserve">
        <action>Ouvrir le lien « marche://serveur/${PARCOURS_PORT_BASE} ».</action>
        <action>Taper sur « Parcourir sans compte » ; vérifier que « 10 produits » est affiché.</action>
        <action>Taper sur « Ajouter Comté ».</action>
        <action>Taper sur l'icône du panier ; vérifier que le panier contient un article.</action>
        <action>Taper sur « Commander » ; vérifier que « Livraison » est affiché.</action>
        <action>Saisir « 12 rue des Lilas, Lyon » dans le champ adresse.</action>
        <action>Taper sur « Payer » ; vérifier que « Passer la commande ? » est affiché.</action>
        <action>Taper sur « Annuler » ; vérifier que « Passer la commande ? » n'est plus affiché.</action>
        <action>Taper sur « Retour » ; vérifier que le panier contient un article.</action>
    </actions>
</journey>
