<item name="torn" image="items/stool.png">
  <action name="default">
</item>
