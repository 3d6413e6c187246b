SELECT initials(array('Li', NULL, 'Wang')), person_of(NULL, 7), is_adult(person_of('Li', 30));
