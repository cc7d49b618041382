program
open
   set gold 1 ;
   def gold integer ;
   def parrots real ;
   def gold real ;
   set gold parrots * 2 ;
   write parots ;
   repeat open
      def rum integer ;
      read rum ;
   close until (rum > 9) ;
close
