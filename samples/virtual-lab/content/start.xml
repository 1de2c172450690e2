<?xml version="1.0" encoding="UTF-8"?>
<!-- Alone, the visitor is the first person. With a server, any of them. -->
<visit version="1" room="rooms/chemistry.xml">
  <person name='访客 Visitor' file='items/student.xml' actionid='default' x='760' y='680'
          width='147' height='144' centerX='73' centerY='144'/>
  <person name='访客 Visitor' file='items/classmate.xml' actionid='default' x='760' y='680'
          width='147' height='144' centerX='73' centerY='144'/>
</visit>
