# yaml-language-server: $schema=../schemas/parcours.schema.json
journeys: [../journeys, backend/journeys]
apk: build/marche.apk
device: embedded

services:
  commandes:
    run: node server.mjs
    folder: backend
    ready: http://127.0.0.1:${PARCOURS_PORT_BASE}/commandes

outside:
  backend/journeys/commande-recue.journey.xml:
    - name: Le serveur a reçu une commande, et une seule
      http: http://127.0.0.1:${PARCOURS_PORT_BASE}/commandes
      select: count
      changes-by: 1
    - name: Le serveur a l’adresse que l’écran affiche
      http: http://127.0.0.1:${PARCOURS_PORT_BASE}/commandes
      select: orders.-1.address
      on-screen: true
  backend/journeys/commande-annulee.journey.xml:
    - name: Le serveur n’a reçu aucune commande
      http: http://127.0.0.1:${PARCOURS_PORT_BASE}/commandes
      select: count
      changes-by: 0
