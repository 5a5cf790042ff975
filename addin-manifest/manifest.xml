<?xml version="1.0" encoding="UTF-8"?>
<OfficeApp xmlns="http://schemas.microsoft.com/office/appforoffice/1.1"
           xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
           xmlns:bt="http://schemas.microsoft.com/office/officeappbasictypes/1.0"
           xsi:type="TaskPaneApp">
  <Id>b164e313-e348-5660-ae0e-6378241979ad</Id>
  <Version>1.0.1.0</Version>
  <ProviderName>Redliner</ProviderName>
  <DefaultLocale>en-US</DefaultLocale>
  <DisplayName DefaultValue="Redliner"/>
  <Description DefaultValue="Checks a contract against your playbook and writes real tracked changes."/>
  <IconUrl DefaultValue="https://localhost:8743/pane/icons/icon-32.png"/>
  <HighResolutionIconUrl DefaultValue="https://localhost:8743/pane/icons/icon-64.png"/>
  <SupportUrl DefaultValue="https://localhost:8743/"/>
  <Hosts>
    <Host Name="Document"/>
  </Hosts>
  <Requirements>
    <Sets>
      <Set Name="WordApi" MinVersion="1.6"/>
    </Sets>
  </Requirements>
  <DefaultSettings>
    <SourceLocation DefaultValue="https://localhost:8743/?host=word"/>
  </DefaultSettings>
  <Permissions>ReadWriteDocument</Permissions>
  <VersionOverrides xmlns="http://schemas.microsoft.com/office/taskpaneappversionoverrides"
                    xsi:type="VersionOverridesV1_0">
    <Hosts>
      <Host xsi:type="Document">
        <DesktopFormFactor>
          <GetStarted>
            <Title resid="Welcome.Title"/>
            <Description resid="Welcome.Text"/>
            <LearnMoreUrl resid="Home.Url"/>
          </GetStarted>
          <ExtensionPoint xsi:type="PrimaryCommandSurface">
            <OfficeTab id="TabHome">
              <Group id="Redliner.Group">
                <Label resid="Group.Label"/>
                <Icon>
                  <bt:Image size="16" resid="Icon.16"/>
                  <bt:Image size="32" resid="Icon.32"/>
                  <bt:Image size="80" resid="Icon.80"/>
                </Icon>
                <Control xsi:type="Button" id="Redliner.Redline">
                  <Label resid="Redline.Label"/>
                  <Supertip>
                    <Title resid="Redline.Label"/>
                    <Description resid="Redline.Tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Icon.16"/>
                    <bt:Image size="32" resid="Icon.32"/>
                    <bt:Image size="80" resid="Icon.80"/>
                  </Icon>
                  <Action xsi:type="ShowTaskpane">
                    <TaskpaneId>Redliner.Pane</TaskpaneId>
                    <SourceLocation resid="Pane.Url"/>
                  </Action>
                </Control>
              </Group>
            </OfficeTab>
          </ExtensionPoint>
        </DesktopFormFactor>
      </Host>
    </Hosts>
    <Resources>
      <bt:Images>
        <bt:Image id="Icon.16" DefaultValue="https://localhost:8743/pane/icons/icon-16.png"/>
        <bt:Image id="Icon.32" DefaultValue="https://localhost:8743/pane/icons/icon-32.png"/>
        <bt:Image id="Icon.80" DefaultValue="https://localhost:8743/pane/icons/icon-80.png"/>
      </bt:Images>
      <bt:Urls>
        <bt:Url id="Home.Url" DefaultValue="https://localhost:8743/"/>
        <bt:Url id="Pane.Url" DefaultValue="https://localhost:8743/?host=word"/>
      </bt:Urls>
      <bt:ShortStrings>
        <bt:String id="Welcome.Title" DefaultValue="Redliner is ready"/>
        <bt:String id="Group.Label" DefaultValue="Redliner"/>
        <bt:String id="Redline.Label" DefaultValue="Redline"/>
      </bt:ShortStrings>
      <bt:LongStrings>
        <bt:String id="Welcome.Text" DefaultValue="Open a contract and choose Redline on the Home tab."/>
        <bt:String id="Redline.Tip" DefaultValue="Check this contract against your playbook and mark it up with tracked changes."/>
      </bt:LongStrings>
    </Resources>
  </VersionOverrides>
</OfficeApp>
