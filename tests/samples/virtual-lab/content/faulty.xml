<visit room="rooms/faulty.xml">
  <person file="items/student.xml" x="130" y="240" width="147" height="144" centerX="73" centerY="144"/>
</visit>
