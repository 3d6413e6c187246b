package com.example

import io.hivefn.HiveFunction

/** The first letter of each name. */
@HiveFunction
fun initials(names: List<String?>): String = names.mapNotNull { it?.firstOrNull() }.joinToString("")

data class Person(val name: String, val age: Int) {
    companion object {
        /** A person of whom only the name may be unknown. */
        @JvmStatic
        @HiveFunction
        fun personOf(name: String?, age: Int): Person = Person(name ?: "unknown", age)
    }
}

object Ages {
    /** Whether a person is 18 or older. */
    @JvmStatic
    @HiveFunction
    fun isAdult(person: Person): Boolean = person.age >= 18
}
