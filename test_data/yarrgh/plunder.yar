# Shares the loot, round by round.
program
open
   def loot integer ;
   def crew integer ;
   read loot ;
   read crew ;
   repeat open
      write loot ;            # the outer loot
      def loot real ;
      set loot 2.5 ^ crew ^ 2 / (crew + 1) ;
      if (loot >= 10) open
         def share real ;
         set share loot // crew % 7 ;
         write share ;
      close else open
         def share integer ;
         set share crew - 1 ;
      close
   close until (loot < crew) ;
close
