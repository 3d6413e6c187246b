package io.hivefn.functions.text;

/** Guards the text argument of a function that has Spark's name. */
final class DecimalText {
  private DecimalText() {}

  /** Spark would see 1.50 where Hive passes 1.5. */
  static void refuse(String type) {
    if (type.startsWith("decimal") && !type.endsWith(",0)")) {
      throw new IllegalArgumentException(
          "text is a decimal, whose zeros at the end Spark keeps and Hive drops; cast it to string");
    }
  }
}
