<room>
  <place name="Faulty" file="places/faulty.xml" width="400" height="300"/>
  <item name="Burner" file="items/burner.xml" actionid="explode" x="200" y="220" width="90" height="150" centerX="45" centerY="150"/>
  <item name="Torn" file="items/torn.xml" x="20" y="20" width="60" height="60"/>
  <item name="Lost" file="items/stool.xml" x="left" y="0" width="60" height="68"/>
  <item name="Door" file="items/door.xml" x="330" y="190" width="130" height="190" centerX="65" centerY="190"
        door="rooms/greenhouse.xml" arrive="180,380"/>
</room>
