package io.hivefn.conformance.differential;

/** What stands in a query where the grammar calls a function. */
enum Dialect {
  GENERATED,
  /** Hand-written classes of the same signature, which the optimizer treats like ours. */
  TWINS,
  /** Built-ins of the same types, which show whether the engine is wrong without us. */
  BUILT_INS
}
