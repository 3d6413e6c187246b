package io.hivefn.functions.chinese;

/** The ways in which IK can cut. */
public enum IkMode {
  /** Chooses one reading of the text. */
  SMART,
  /** Gives every word found, so words may overlap. */
  MAX_WORD
}
