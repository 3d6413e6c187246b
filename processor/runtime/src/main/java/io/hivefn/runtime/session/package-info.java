/** What the hosts of Hive and Spark share. */
package io.hivefn.runtime.session;
