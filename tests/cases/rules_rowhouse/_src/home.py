"""Model-labelled. Compact home text -> fixtures."""
import yaml,re
class D(yaml.SafeDumper):
    def ignore_aliases(s,d): return True
def dump(p,o): open(p,'w').write('# Model-labelled.\n'+yaml.dump(o,Dumper=D,sort_keys=False,allow_unicode=True,width=140,default_flow_style=None))
def home(text,us):
    areas=[];ents=[];area=None;deg='°F' if us else '°C'
    for l in text.strip().split('\n'):
        head,_,rest=l.partition(': ');area=None
        if head!='-':
            n,*f=head.split('/');area=re.sub(r'\W+','_',n.lower().replace("'",''));a={'id':area,'name':n}
            if f and f[0]:a['floor']=f[0]
            if f[1:]:a['aliases']=f[1:]
            areas.append(a)
        for it in rest.split('; '):
            i,n,s,*x=it.split('|');d=i.split('.')[0];e={'id':i,'name':n,'state':s};at={}
            if area:e['area']=area
            if d=='climate':at.update(unit_of_measurement=deg,hvac_modes=['off','heat','cool','auto','fan_only','dry'])
            for t in x:
                if t=='hide':e['exposed']=False
                elif t.startswith('aka '):e['aliases']=[t[4:]]
                elif t[0]=='{':at.update(yaml.safe_load(t))
                elif d=='light':at.update(supported_color_modes={'d':['brightness'],'c':['rgb','color_temp']}[t[0]],brightness=int(t[1:] or 255))
                elif d=='fan':at['percentage']=int(t)
                elif d=='media_player':at['volume_level']=float(t)
                elif d=='climate':at['temperature'],at['current_temperature']=map(float,t.split())
                elif d=='todo':at['todo_items']=t.split(',')
                elif t.isdigit():at['current_position']=int(t)
                else:
                    at['device_class']=t;u={'temperature':deg,'humidity':'%','battery':'%','power':'W','moisture':'%','carbon_dioxide':'ppm','illuminance':'lx','pm25':'µg/m³'}.get(t)
                    if d=='sensor' and u:at['unit_of_measurement']=u
            if at:e['attributes']=at
            ents.append(e)
    short={e['id'].split('.')[1]:e['id'] for e in ents};assert len(short)==len(ents)
    return ({'unit_system':'us_customary'} if us else {})|{'areas':areas,'entities':ents},short
