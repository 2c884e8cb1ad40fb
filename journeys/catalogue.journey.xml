<?xml version="1.0" encoding="utf-8"?>
<journey name="Chercher un produit" tags="catalogue" criteria="CAT-1, CAT-2">
    <description>Un rayon ne montre que ses produits, et la recherche se passe des accents.</description>
    <actions xml:space="preserve">
        <action>Taper sur « Parcourir sans compte » ; vérifier que « 10 produits » est affiché.</action>
        <action>Taper sur « Primeur » ; vérifier que « 5 produits » est affiché.</action>
        <action>Vérifier que « Baguette » n'est pas affiché.</action>
        <action>Saisir « peche » dans le champ de recherche ; vérifier que « 1 produit » est affiché.</action>
        <action>Vérifier que « Pêches » est affiché et que « Tomates » n'est pas affiché.</action>
    </actions>
</journey>
