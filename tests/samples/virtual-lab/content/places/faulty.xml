<place width="100" height="100">
  <mappart left="0" top="200" image="places/absent.jpg"/>
  <mappart left="100" top="200" image="places/greenhouse/600_600.jpg"/>
  <mappart left="200" top="200" image="places/greenhouse/700_600.jpg"/>
</place>
