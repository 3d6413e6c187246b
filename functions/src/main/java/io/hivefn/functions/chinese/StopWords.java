package io.hivefn.functions.chinese;

/** The words that filter_stop leaves out, as {@link ChineseText#readStopWords} gives them. */
public interface StopWords {}
