/** What a call asks of Spark, whether it is native or wrapped. It links on any version. */
package io.hivefn.runtime.spark.host;
