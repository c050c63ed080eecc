"""Model-labelled. Compact rule text -> rules.yaml."""
from home import *
def build(out,H,us,house,R):
    fx,sh=home(H.replace('bs.','binary_sensor.'),us);dump(out+'/_fixtures.yaml',fx)
    sh|={p.lower():'person.'+p.lower() for p in house['people']}|{'zone':'zone.home'}
    def base(t):
        e,a,op,v=re.fullmatch(r'(\w+)(?:\.(\w+))?(=|>|<|!)(.+)',t).groups();return sh[e],a,op,v
    def num(e,a,op,v):return {'entity_id':e,'above' if op=='>' else 'below':float(v)}|({'attribute':a} if a else {})
    def trig(t):
        t={'empty':'zone<1','first':'zone>0'}.get(t,t)
        if re.fullmatch(r'\d\d:\d\d',t):return {'trigger':'time','at':t+':00'}
        if m:=re.fullmatch(r'(sunset|sunrise)(?:([+-])(\d+))?',t):return {'trigger':'sun','event':m[1]}|({'offset':f"{m[2]}{int(m[3])//60:02}:{int(m[3])%60:02}:00"} if m[2] else {})
        t,_,f=t.partition('@');e,a,op,v=base(t)
        return ({'trigger':'state','entity_id':e,'to':v.split('|')} if op=='=' else {'trigger':'numeric_state'}|num(e,a,op,v))|({'for':{'minutes':int(f)}} if f else {})
    def cond(t):
        t={'empty':'zone<1','occupied':'zone>0'}.get(t,t)
        if t in('dark','day'):return {'condition':'state','entity_id':'sun.sun','state':'below_horizon' if t=='dark' else 'above_horizon'}
        if m:=re.fullmatch(r'(\d\d:\d\d)-(\d\d:\d\d)',t):return {'condition':'time','after':m[1]+':00','before':m[2]+':00'}
        if t[0]=='#':return {'condition':'time','weekday':{'#wd':'mon,tue,wed,thu,fri','#we':'sat,sun'}.get(t,t[1:]).split(',')}
        e,a,op,v=base(t)
        if op in'<>':return {'condition':'numeric_state'}|num(e,a,op,v)
        c={'condition':'state','entity_id':e,'state':v.split('|')};return c if op=='=' else {'condition':'not','conditions':[c]}
    def act(t):
        if t=='say':return {'action':'assist_satellite.announce','target':{'entity_id':'all'},'data':{'message':'House notice'}}
        if t[0]=='!':return {'action':'notify.notify' if t=='!' else f'notify.mobile_app_{t[1:]}_phone','data':{'message':'House notice'}}
        e,a,_,v=base(t);d=e.split('.')[0];data=None
        if a:s={'brightness':'turn_on','temperature':'set_temperature','volume_level':'volume_set','percentage':'set_percentage'}[a];data={a:float(v) if '.' in v else int(v)}
        elif d=='climate':s='set_hvac_mode';data={'hvac_mode':v}
        else:s={'on':'turn_on','off':'turn_off','locked':'lock','unlocked':'unlock','open':'open_'+d,'closed':'close_'+d,'paused':'media_pause','cleaning':'start','returning':'return_to_base','armed_away':'alarm_arm_away','armed_home':'alarm_arm_home','armed_night':'alarm_arm_night'}[v]
        return {'action':f'{d}.{s}','target':{'entity_id':e}}|({'data':data} if data else {})
    def auto(t):
        l,a=t.split(' -> ');tr,_,c=l.partition(' ? ')
        return {'triggers':[trig(x) for x in tr.split()]}|({'conditions':[cond(x) for x in c.split()]} if c else {})|{'actions':[act(x) for x in a.split()]}
    V={'g':'given','s':'set','w':'wait','u':'until','e':'expect','N':'expect nothing','F':'forbid told','T':'expect told','P':'expect notified','A':'expect announced'}
    def scen(t):
        f,*st=t.split('; ');o=['at '+f]
        for s in st:
            v,*r=s.split();o.append(' '.join([V[v]]+[re.sub(r'^\w+(?=(\.\w+)?=)',lambda m:sh[m[0]],x) for x in r]))
        return '; '.join(o)
    rules=[]
    for n,b in enumerate(R.strip().split('\n\n'),1):
        h,ref,*sc=b.split('\n');k,text=h.split(': ',1);r={'id':f'{k}_{n:02}','kind':k,'rule':text}
        if k=='question':r['question']=ref
        else:r|={'reference':[auto(x) for x in ref.split(' && ')],'scenarios':{f's{i}':scen(x) for i,x in enumerate(sc,1)}}
        rules.append(r)
    dump(out+'/rules.yaml',{'labelled_by':'model','house':house,'rules':rules});print(len(rules),'rules')
