<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/vnd.sun.j2me.app-descriptor">
    <comment>Java ME application descriptor</comment>
    <icon name="softkey"/>
    <glob pattern="*.jad"/>
  </mime-type>
  <mime-type type="application/x-java-archive">
    <glob pattern="*.jar"/>
  </mime-type>
</mime-info>
