/** Text, phone numbers and identity cards. */
package io.hivefn.functions.text;
