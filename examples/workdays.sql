-- Run from the repository's root: ./hivefn examples/workdays.sql
ADD FILE examples/calendar.csv;
SELECT is_workday('20241012', 'calendar.csv'), add_workdays('2024-09-30', 1, 'calendar.csv');
