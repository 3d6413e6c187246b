/** Chinese word segmentation, with ansj and IK. */
package io.hivefn.functions.chinese;
