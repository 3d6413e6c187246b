/** Measures the speed and accuracy of word segmentation. */
package io.hivefn.benchmarks.chinese;
