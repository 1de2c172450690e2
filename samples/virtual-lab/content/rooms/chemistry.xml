<?xml version="1.0" encoding="UTF-8"?>
<room version="1">
  <place name="化学实验室 Chemistry laboratory" file="places/chemistry.xml" x="0" y="0"
         width="1800" height="1200" centerX="0" centerY="0" floor="45,285,1755,1180"/>

  <item name="实验台 Bench" file="items/bench.xml" actionid="default" x="400" y="560"
        id="cbc64bbf-d734-46f8-9d9c-15b7431b956f" width="360" height="160" centerX="180" centerY="150"
        blocks="-192,-70,192,14"/>
  <item name="实验台 Bench" file="items/bench.xml" actionid="default" x="900" y="560"
        id="488e50c8-1d20-4cdd-8ebf-0013a40f6b4c" width="360" height="160" centerX="180" centerY="150"
        blocks="-192,-70,192,14"/>
  <item name="实验台 Bench" file="items/bench.xml" actionid="default" x="1400" y="560"
        id="cb9542d6-71e9-4db6-8a77-e04b79e3b5d6" width="360" height="160" centerX="180" centerY="150"
        blocks="-192,-70,192,14"/>
  <item name="实验台 Bench" file="items/bench.xml" actionid="default" x="400" y="900"
        id="f302e2d8-91bf-42e5-9b8d-9d327c796290" width="360" height="160" centerX="180" centerY="150"
        blocks="-192,-70,192,14"/>
  <item name="实验台 Bench" file="items/bench.xml" actionid="default" x="1400" y="900"
        id="2756d91b-80f9-4ba4-a85a-9bace6ce1471" width="360" height="160" centerX="180" centerY="150"
        blocks="-192,-70,192,14"/>

  <!-- Apparatus stands just in front of its bench. A centre point below the picture lifts it onto the top. -->
  <item name="滴定 Titration" file="items/titration.xml" actionid="default" x="880" y="561"
        id="315e4511-1eee-4e15-84f0-b3dad42501d9" width="90" height="150" centerX="45" centerY="230"/>
  <item name="本生灯 Burner" file="items/burner.xml" actionid="default" x="380" y="561"
        id="901864b7-5c21-408f-a3dd-af3a374b2173" width="90" height="150" centerX="45" centerY="230"/>
  <item name="示波器 Oscilloscope" file="items/oscilloscope.xml" actionid="default" x="1370" y="561"
        id="e3faae8c-2fd5-4dec-9a27-39d690ed38d5" width="110" height="78" centerX="55" centerY="160"/>
  <item name="单摆 Pendulum" file="items/pendulum.xml" actionid="default" x="370" y="901"
        id="e321d78e-1183-40d9-adb4-6a392b0ee844" width="120" height="120" centerX="60" centerY="202"/>
  <item name="本生灯 Burner" file="items/burner.xml" actionid="boiling" x="1380" y="901"
        id="dfa3a671-14d2-4b2c-99d8-57d8f303bc63" width="90" height="150" centerX="45" centerY="230"/>

  <item name="药品柜 Cabinet" file="items/cabinet.xml" actionid="default" x="120" y="300"
        id="38388130-baa8-43fc-b887-c19bc5d9ef83" width="150" height="240" centerX="75" centerY="230"
        blocks="-88,-36,88,14"/>
  <item name="药品柜 Cabinet" file="items/cabinet.xml" actionid="default" x="1680" y="300"
        id="85b5d3c4-4297-4679-a4e3-d59d3b43bf8d" width="150" height="240" centerX="75" centerY="230"
        blocks="-88,-36,88,14"/>
  <item name="药品柜 Cabinet" file="items/cabinet.xml" actionid="default" x="900" y="900"
        id="2be7ad15-cbce-4628-95de-da649c919e1d" width="150" height="240" centerX="75" centerY="230"
        blocks="-88,-36,88,14"/>
  <item name="凳子 Stool" file="items/stool.xml" actionid="default" x="520" y="620"
        id="a7ef3dd5-dc78-4f69-936a-f29338b27d32" width="60" height="68" centerX="30" centerY="58"
        blocks="-26,-12,26,14"/>
  <item name="凳子 Stool" file="items/stool.xml" actionid="default" x="1020" y="620"
        id="06efe4cf-1327-4912-86d0-61f18fe6b6ed" width="60" height="68" centerX="30" centerY="58"
        blocks="-26,-12,26,14"/>
  <item name="凳子 Stool" file="items/stool.xml" actionid="default" x="1520" y="620"
        id="03e7dcdc-3ff5-4eda-8255-827cc5f609f9" width="60" height="68" centerX="30" centerY="58"
        blocks="-26,-12,26,14"/>
  <item name="凳子 Stool" file="items/stool.xml" actionid="default" x="520" y="960"
        id="e875cb45-f539-4789-9fe2-7ee547d777b9" width="60" height="68" centerX="30" centerY="58"
        blocks="-26,-12,26,14"/>
  <item name="凳子 Stool" file="items/stool.xml" actionid="default" x="1280" y="960"
        id="b8f14ce7-05d9-4d36-aa02-7c80ff628d1b" width="60" height="68" centerX="30" centerY="58"
        blocks="-26,-12,26,14"/>
  <item name="盆栽 Plant" file="items/plant.xml" actionid="default" x="90" y="1150"
        id="a75477c4-b1a2-4a8a-8b73-2efa44ec1bba" width="130" height="132" centerX="65" centerY="122"
        blocks="-34,-12,34,14"/>
  <item name="盆栽 Plant" file="items/plant.xml" actionid="default" x="1710" y="1150"
        id="c80625da-4247-48db-bcd9-6edd79636f1f" width="130" height="132" centerX="65" centerY="122"
        blocks="-34,-12,34,14"/>
  <item name="盆栽 Plant" file="items/plant.xml" actionid="default" x="660" y="310"
        id="305c76d5-00a0-4b67-93ed-c221fb46face" width="130" height="132" centerX="65" centerY="122"
        blocks="-34,-12,34,14"/>
  <person name="王老师 Teacher" file="items/teacher.xml" actionid="facedown" x="1130" y="340"
        id="e8d5e33c-f785-4629-ba99-5b9c298055c5" width="147" height="144" centerX="73" centerY="144"
        blocks="-34,-16,34,16" say="请试试滴定 Try the titration, then see the greenhouse"/>
  <item name="兔子 Rabbit" file="items/rabbit.xml" actionid="default" x="1120" y="1160"
        id="2b5a122a-98f3-4bcb-b7b6-3ac97a5c70ee" width="220" height="112" centerX="110" centerY="100"/>
  <item name="门 Door" file="items/door.xml" actionid="default" x="1500" y="260"
        id="a4ccc915-97b8-4be6-bcd1-57dec780bc90" width="130" height="190" centerX="65" centerY="190"
        door="rooms/greenhouse.xml" arrive="180,380"/>
</room>
