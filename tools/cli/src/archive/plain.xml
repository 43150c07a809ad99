<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>bin</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>
  <componentDescriptors>
    <componentDescriptor>tool.xml</componentDescriptor>
  </componentDescriptors>
</assembly>
