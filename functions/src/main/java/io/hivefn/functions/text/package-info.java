/** Text, URLs and personal data. */
package io.hivefn.functions.text;
