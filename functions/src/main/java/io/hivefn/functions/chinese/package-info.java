/** Chinese words, pinyin and scripts. */
package io.hivefn.functions.chinese;
