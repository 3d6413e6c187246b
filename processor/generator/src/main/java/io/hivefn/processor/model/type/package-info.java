/** The Java types that cross to and from SQL, each with the SQL type that it stands for. */
package io.hivefn.processor.model.type;
