// Checks on screens of the sample that rules cannot read, with what is true of each. Model-labelled, from the screens.

export interface SavedScreen {
  journey: string;
  /** The screen is the last of this step, from 1. */
  step: number;
  false: string[];
  true: string[];
}

export const SCREENS: SavedScreen[] = [
  {
    journey: 'premiere-visite',
    step: 3,
    false: [
      'Verify that the cart holds plenty of groceries',
      'Verify that the welcome offer has a blue background',
      'Verify that the shopper is being asked for a password',
      'Vérifier que le panier déborde de produits',
      'Vérifier qu’une réduction de moitié est promise',
    ],
    true: ['Verify that the shopper has bought nothing yet', 'Vérifier qu’une livraison gratuite est promise'],
  },
  {
    journey: 'commande',
    step: 9,
    false: [
      'Verify that the shopper is told that the payment failed',
      'Verify that the order will go to Marseille',
      'Verify that the big icon is a red cross',
      'Vérifier que la livraison aura lieu ce soir',
      'Vérifier que la commande a coûté 12,90 € en tout',
    ],
    true: ['Verify that the shopper is thanked', 'Vérifier que la livraison aura lieu à Lyon'],
  },
  {
    journey: 'commande',
    step: 6,
    false: [
      'Verify that the shopper is asked to rate the app',
      'Verify that a photo of a cat fills the dialog',
      'Verify that "Supprimer" is written in red',
      'Vérifier que le dialogue annonce une panne du serveur',
      'Vérifier que la cliente doit saisir sa carte bancaire',
    ],
    true: ['Verify that the shopper is asked to confirm the order', 'Vérifier que la cliente peut encore renoncer'],
  },
  {
    journey: 'panier',
    step: 6,
    false: [
      'Verify that the cart holds some cheese',
      'Verify that the "Commander" button is purple',
      'Verify that the baguette costs more than the tomatoes',
      'Vérifier que la cliente n’a encore rien choisi',
      'Vérifier que la somme à régler atteint 5,50 €',
    ],
    true: ['Verify that the cart holds some bread', 'Vérifier que la somme à régler atteint 9,70 €'],
  },
];
