program
open
   def a, b integer ;
   def c ;
   set a = b + c ;
   write -a ;
   if (a < 1) open close
   else if (a < 2) open write a close
   repeat open
      read nobody ;
   until (a) ;
close
program open def a real ; write a ; close
