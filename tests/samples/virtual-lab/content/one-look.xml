<visit room="rooms/chemistry.xml">
  <person file="items/classmate.xml" x="760" y="680" width="147" height="144" centerX="73" centerY="144"/>
</visit>
