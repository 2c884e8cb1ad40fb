<?xml version="1.0" encoding="utf-8"?>
<journey name="Première visite" tags="essentiel, panier" criteria="PAN-1, PAN-2">
    <description>Le panier s'ouvre avant même la connexion, et son offre de bienvenue s'écarte d'un geste.</description>
    <actions xml:space="preserve">
        <action>Taper sur « Se connecter ».</action>
        <action>Saisir « marie.durand » dans le champ identifiant.</action>
        <action>Taper sur l'icône du panier ; vérifier que le panier contient zéro article.</action>
        <action>Balayer la carte vers la gauche ; elle ne doit plus être visible.</action>
    </actions>
</journey>
