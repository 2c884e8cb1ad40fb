<?xml version="1.0" encoding="utf-8"?>
<journey name="Connexion" tags="essentiel, compte" criteria="CPT-1">
    <description>Marie se connecte et arrive au catalogue. Ce parcours prépare aussi ceux qui demandent un compte.</description>
    <actions xml:space="preserve">
        <action>Taper sur « Se connecter » ; vérifier que « Connexion » est affiché.</action>
        <action>Saisir « marie.durand » dans le champ identifiant.</action>
        <action>Saisir « tomate-cerise » dans le champ mot de passe.</action>
        <action>Taper sur « Valider » ; vérifier que « Bonjour Marie » est affiché.</action>
    </actions>
</journey>
