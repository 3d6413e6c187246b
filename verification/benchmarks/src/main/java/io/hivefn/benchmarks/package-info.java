/** Times generated functions against built-ins and careful hand-written classes. */
package io.hivefn.benchmarks;
