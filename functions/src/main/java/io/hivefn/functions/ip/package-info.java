/** The regions of IP addresses, from a database file. */
package io.hivefn.functions.ip;
