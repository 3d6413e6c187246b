package io.hivefn.functions.chinese;

/** The ways in which Ansj can cut. */
public enum AnsjMode {
  /** Favours the user's words and long words. */
  DIC,
  /** Takes the likeliest sequence of known words. */
  TO,
  /** Like {@link #TO}, without finding names or joining numbers to their units. */
  BASE,
  /** Like {@link #TO}, and adds every user word in the text, so words may overlap. */
  INDEX,
  /** Finds new words with a statistical model. */
  NLP
}
