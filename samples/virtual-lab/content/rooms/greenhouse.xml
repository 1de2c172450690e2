<?xml version="1.0" encoding="UTF-8"?>
<room version="1">
  <place name="温室 Greenhouse" file="places/greenhouse.xml" x="0" y="0"
         width="1100" height="800" centerX="0" centerY="0" floor="45,285,1055,780"/>

  <item name="花槽 Planter" file="items/planter.xml" actionid="default" x="500" y="420"
        id="7a0c8c89-53ae-4ac3-9569-d597e06e6fdf" width="260" height="136" centerX="130" centerY="126"
        blocks="-142,-50,142,14"/>
  <item name="花槽 Planter" file="items/planter.xml" actionid="default" x="860" y="420"
        id="5b69e7b5-f143-4981-b075-c99b15529b78" width="260" height="136" centerX="130" centerY="126"
        blocks="-142,-50,142,14"/>
  <item name="花槽 Planter" file="items/planter.xml" actionid="default" x="200" y="660"
        id="e049f195-b953-4fb9-867c-007531e966fb" width="260" height="136" centerX="130" centerY="126"
        blocks="-142,-50,142,14"/>
  <item name="盆栽 Plant" file="items/plant.xml" actionid="default" x="70" y="330"
        id="2fdeb820-f78e-4e20-816b-0293e561b76b" width="130" height="132" centerX="65" centerY="122"
        blocks="-34,-12,34,14"/>
  <item name="盆栽 Plant" file="items/plant.xml" actionid="default" x="1030" y="520"
        id="156fdab2-91c4-4c39-8685-12a64435d97a" width="130" height="132" centerX="65" centerY="122"
        blocks="-34,-12,34,14"/>
  <item name="兔子 Rabbit" file="items/rabbit.xml" actionid="default" x="600" y="640"
        id="e4165b27-3688-42dd-bdd4-bb8af660b318" width="220" height="112" centerX="110" centerY="100"/>
  <item name="兔子 Rabbit" file="items/rabbit.xml" actionid="nibbleleft" x="850" y="700"
        id="cc53d58a-100c-4cd0-a9cc-b7ae4aea1bad" width="220" height="112" centerX="110" centerY="100"/>
  <item name="门 Door" file="items/door.xml" actionid="default" x="180" y="260"
        id="c291a7f7-62d0-4e90-8da9-433705d58a50" width="130" height="190" centerX="65" centerY="190"
        door="rooms/chemistry.xml" arrive="1500,380"/>
</room>
