enum Coin { /*!constructor*/BARE, PENNY(1); Coin(int cents) { } }
enum Spread { BARE; Spread(int... all) { } }
