package io.hivefn.conformance.suite;

/** What must hold on every engine. */
abstract class Conformance extends Session
    implements ScalarCases,
        TemporalCases,
        AggregateCases,
        TableCases,
        VectorCases,
        FileCases,
        LibraryCases,
        SketchCases,
        OracleCases,
        SparkNameCases,
        ScriptCases,
        CacheCases,
        IpCases,
        StateCases,
        BranchCases,
        LifetimeCases,
        RowStateCases,
        SortedRowsCases,
        WindowCases,
        ParameterCases,
        AnyValueCases,
        OptionCases,
        OwnTypeCases,
        LoaderCases,
        RandomCases {}
