/** Functions that talk to Redis or to a JDBC database. */
package io.hivefn.functions.server;
