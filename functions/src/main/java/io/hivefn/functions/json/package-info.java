/** JSON. */
package io.hivefn.functions.json;
