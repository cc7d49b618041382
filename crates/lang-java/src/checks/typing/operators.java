// JLS 15.18, 15.21 and 15.26.2: what operators take.
class Test {
    static void nothing() {}

    void comparisons(Object any, Integer boxed, Boolean truth, int n) {
        boolean holds = boxed == n && truth != true && any == boxed;
        holds = any /*!type-mismatch*/== n;
        holds = n /*!type-mismatch*/!= null;
        holds = nothing() /*!type-mismatch*/== any;
        holds = holds /*!type-mismatch*/== 1;
        holds = 'y' /*!type-mismatch*/!= truth;
        holds = boxed /*!type-mismatch*/== true;
    }

    static <T> T anything() { return null; }

    <S extends String> void variables(S text, boolean flag) {
        if (anything()) { flag = !Test.<Boolean>anything(); }
        flag = !/*!type-mismatch*/anything();
        flag = flag && /*!type-mismatch*/anything();
        Object sum = text + "";
        sum = text /*!type-mismatch*/+ 1;
    }

    void concatenations(Object any) {
        String text = null + "" + any;
        text = "" + /*!type-mismatch*/nothing();
        text = any /*!type-mismatch*/+ null;
        text = "" + /*!type-mismatch*/(Runnable::run);
    }

    void compounds(byte small, Integer boxed, Character letter, Object any, Number number, boolean flag) {
        small += 1.5;
        boxed += small;
        any += "";
        flag ^= true;
        letter++;
        letter /*!type-mismatch*/+= 1;
        boxed /*!type-mismatch*/-= 2L;
        small /*!type-mismatch*/+= "";
        number /*!type-mismatch*/+= "";
        any /*!type-mismatch*/+= 1;
        small /*!type-mismatch*/<<= 1.0;
        flag /*!type-mismatch*/|= 1;
    }
}
