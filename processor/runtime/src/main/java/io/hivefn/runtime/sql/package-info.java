/** SQL's types and their implicit conversions, apart from any Java type and any version of Hive. */
package io.hivefn.runtime.sql;
