package io.hivefn.functions.chinese;

/** A user's own words, as {@link ChineseText#readDictionary} gives them. */
public interface UserDictionary {}
