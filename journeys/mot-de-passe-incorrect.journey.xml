<?xml version="1.0" encoding="utf-8"?>
<journey name="Mot de passe incorrect" tags="compte" criteria="CPT-2">
    <description>Un mauvais mot de passe est refusé, avec une explication.</description>
    <actions xml:space="preserve">
        <action>Taper sur « Se connecter ».</action>
        <action>Saisir « marie.durand » dans le champ identifiant.</action>
        <action>Saisir « pomme-de-terre » dans le champ mot de passe.</action>
        <action>Taper sur « Valider » ; vérifier que « Identifiant ou mot de passe incorrect » est affiché.</action>
        <action>Vérifier que le champ identifiant contient « marie.durand ».</action>
    </actions>
</journey>
